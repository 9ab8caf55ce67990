"""The benchmark: `make bench`, or `make bench ONLY="loading python"` for some of its parts.

A part is a module of this folder with `measure(bench)`, which yields Rows.
"""
