"""What the upper layers need of the machine: files, processes and optional packages."""
