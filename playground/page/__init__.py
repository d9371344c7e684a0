"""The server's side of the page. The browser's side is in `playground/ui`."""
