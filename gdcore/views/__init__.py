"""What the page can ask for. A view takes the table and parameters, and returns plain data."""
