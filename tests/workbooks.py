"""Workbooks for tests, written by libraries other than the one that reads them."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pandas as pd
import xlwt


def xlsx(**sheets):
    book = openpyxl.Workbook(write_only=True)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def xls(**sheets):
    book = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for i, row in enumerate(rows):
            for j, cell in enumerate(row):
                if cell is not None:
                    sheet.write(i, j, cell)
    book.save(file := io.BytesIO())
    return file.getvalue()


def ods(**sheets):
    with pd.ExcelWriter(file := io.BytesIO(), engine="odf") as writer:
        for name, rows in sheets.items():
            frame = pd.DataFrame([dict(enumerate(row)) for row in rows], dtype=object)
            frame.to_excel(writer, sheet_name=name, header=False, index=False)
    return file.getvalue()


WRITERS = [xlsx, xls, ods]


def edited(workbook, member, old, new):
    """A zipped workbook with the first `old` in one member replaced."""
    source = ZipFile(io.BytesIO(workbook))
    assert old in source.read(member)
    with ZipFile(file := io.BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name in source.namelist():
            content = source.read(name)
            archive.writestr(name, content.replace(old, new, 1) if name == member else content)
    return file.getvalue()
