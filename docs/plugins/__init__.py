"""The site's build. `hooks.py` is what MkDocs loads."""
