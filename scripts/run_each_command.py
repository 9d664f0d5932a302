"""Run each command and each extra once, to show that the installed dependencies are enough.

`make floors` runs this on the oldest versions that we allow. It needs none of the test tools.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import urlopen

from glowwood.cli import app

GLOWWOOD = [sys.executable, "-m", "glowwood"]
COMMANDS = [
    "--help",
    "bot glowmarch --seed 7 --levels 1 --out run.json",
    "verify run.json",
    # `serve` has made this entry.
    "remove-entry 1 --data data",
    "generate --rows 6",
    "solve --explain 5x5:ebbcce,3,0,1,1,0,1,1,1,1,1",
    "eval tentwood --agent greedy --seeds 0-1 --levels 1 --out results",
    "compare results results --plot both.png",
    "pack make tentwood --grade 1 --count 1 --out pack.json",
    "pack show tentwood pack.json",
    "pack check tentwood pack.json",
    "dataset glowmarch-solve --levels 1 --count 1 --picture",
    "demonstrate tentwood check/expert-v0 --levels 1 --count 1",
]
EXTRAS = {
    "rl": """
import gymnasium, glowwood.gym
envs = gymnasium.make_vec("glowwood/Tentwood-v1", 2, pool=2)
envs.reset(seed=0)
envs.step(envs.action_space.sample())
""",
    "inspect": """
import inspect_ai
from inspect_ai.model import ModelOutput, ModelUsage, get_model
reply = ModelOutput.from_content("mockllm", '[{"type": "endRun"}]')
reply.usage = ModelUsage(input_tokens=1, output_tokens=1, total_tokens=2)
for task, options in (("tentwood", {"seeds": 0}), ("tentwood-solve", {"count": 1})):
    model = get_model("mockllm/model", custom_outputs=[reply] * 9, memoize=False)
    (log,) = inspect_ai.eval(f"glowwood/{task}", model=model, task_args=options, display="none")
    assert log.status == "success", log.error
""",
    "reasoning-gym": """
import reasoning_gym, glowwood.tasks.reasoning_gym
reasoning_gym.create_dataset("tentwood-solve", size=1)[0]
""",
    "cluster": """
import distributed, glowwood
local = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": None}
with distributed.LocalCluster(n_workers=1, processes=False, **local) as cluster:
    glowwood.make_pack("tentwood", grade=1, seed=0, count=1, scheduler=cluster.scheduler_address)
""",
}


def run(program: list[str]) -> None:
    subprocess.run(program, stdout=subprocess.DEVNULL, check=True, timeout=300)


def serve() -> None:
    command = [*GLOWWOOD, "serve", "--port", "0", "--workers", "2", "--data", "data"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            for path in ("/api/games/glowmarch/init", "/play/tentwood", "/docs/api"):
                urlopen(url + path, timeout=60).close()
            run([*GLOWWOOD, "bot", "tentwood", "--levels", "1", "--out", "entry.json"])
            entry = b'{"name": "Moss", "replay": %s}' % Path("entry.json").read_bytes()
            urlopen(f"{url}/ui/leaderboard/entries", entry, timeout=60).close()
        finally:
            server.terminate()


def mcp() -> None:
    client = {"name": "check", "version": "1"}
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client}
    request = {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*GLOWWOOD, "mcp", "--out", "mcp"], text=True, **pipes) as server:
        print(json.dumps(request), file=server.stdin, flush=True)
        assert "result" in json.loads(server.stdout.readline())


def main() -> None:
    covered = {"serve", "mcp", *(command.split()[0] for command in COMMANDS)}
    if missed := {part.name for part in app.registered_commands + app.registered_groups} - covered:
        sys.exit(f"these commands are not run here: {', '.join(missed)}")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["GLOWWOOD_CACHE_DIR"] = os.environ["MINARI_DATASETS_PATH"] = folder
        for check in (serve, mcp):
            print(f"glowwood {check.__name__}", flush=True)
            check()
        programs = {f"glowwood {line}": [*GLOWWOOD, *line.split()] for line in COMMANDS}
        programs |= {f"extra {name}": [sys.executable, "-c", code] for name, code in EXTRAS.items()}
        for name, program in programs.items():
            print(name, flush=True)
            run(program)


if __name__ == "__main__":
    main()
