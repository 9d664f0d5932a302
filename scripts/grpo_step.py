"""One step of TRL's GRPO on a task's rows. It needs `pip install trl`, and downloads the model."""

import argparse
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from datasets import load_dataset
from trl import GRPOConfig, GRPOTrainer

from glowwood.tasks import TASKS, reward_function


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--task", default="tentwood-solve", choices=TASKS)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        file = Path(folder, "train.jsonl")
        command = ["glowwood", "dataset", options.task, "--levels", "1", "--count", "8"]
        file.write_bytes(subprocess.check_output([sys.executable, "-m", *command]))
        rows = load_dataset("json", data_files=str(file), split="train", cache_dir=folder)
        rows = rows.map(lambda row: {"prompt": [{"role": "user", "content": row["question"]}]})
        config = GRPOConfig(
            folder,
            max_steps=1,
            num_generations=4,
            per_device_train_batch_size=4,
            max_completion_length=48,
            logging_steps=1,
            save_strategy="no",
            use_cpu=True,
            bf16=False,
        )
        reward = reward_function(partial=True)
        GRPOTrainer(options.model, reward, config, train_dataset=rows).train()


if __name__ == "__main__":
    main()
