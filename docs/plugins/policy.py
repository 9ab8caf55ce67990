"""A content security policy that allows the site's own origin and nothing else."""

import base64
import hashlib
import re

INLINE_SCRIPT = re.compile(r"<script>(.*?)</script>", re.S)
CHARSET = '<meta charset="utf-8">'


def with_policy(page: str, live_reload: bool) -> str:
    """The page with the policy as a tag, since a static host sends no headers of ours."""
    digests = (hashlib.sha256(script.encode()).digest() for script in INLINE_SCRIPT.findall(page))
    hashes = [f"'sha256-{base64.b64encode(digest).decode()}'" for digest in digests]
    if live_reload:  # `mkdocs serve` adds a script of its own, different each time, to each page.
        hashes = ["'unsafe-inline'"]
    rules = [
        "default-src 'self'",
        " ".join(["script-src 'self' 'wasm-unsafe-eval'", *hashes]),
        "worker-src 'self' blob:",
        "style-src 'self' 'unsafe-inline'",  # MathJax and the plots place things with style="".
        "img-src 'self' data:",  # Material's icons.
        "font-src 'self' data:",  # The font that sets formulas' heights is in their style sheet.
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
    ]
    tag = f'<meta http-equiv="Content-Security-Policy" content="{"; ".join(rules)}">'
    return page.replace(CHARSET, CHARSET + tag, 1)
