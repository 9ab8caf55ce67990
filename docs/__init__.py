"""A package, so that `docs.plugins` is never taken for another folder named docs."""
