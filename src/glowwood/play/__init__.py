"""What the pages ask for, as plain functions. The server and the static site both call them."""
