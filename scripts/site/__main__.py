import argparse
import sys
from pathlib import Path

from glowwood.core.errors import InputError
from scripts.site.build import build

parser = argparse.ArgumentParser("python -m scripts.site", description="Write the static site.")
parser.add_argument("folder", nargs="?", type=Path, default=Path("site"))
folder = parser.parse_args().folder
try:
    release = build(folder)
except (InputError, OSError) as error:
    sys.exit(f"The site was not built: {error}")
print(f"Wrote {release} to {folder}. Try it with: python3 -m http.server -d {folder}")
