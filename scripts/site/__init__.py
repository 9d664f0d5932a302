"""The static site's builder: `python -m scripts.site [FOLDER]`."""
