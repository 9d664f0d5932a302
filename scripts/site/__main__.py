import sys
from pathlib import Path

from glowwood.core.errors import InputError
from scripts.site.build import build

folder = Path(sys.argv[1] if sys.argv[1:] else "site")
try:
    release = build(folder)
except InputError as error:
    sys.exit(f"The site was not built: {error}")
print(f"Wrote {release} to {folder}. Try it with: python3 -m http.server -d {folder}")
