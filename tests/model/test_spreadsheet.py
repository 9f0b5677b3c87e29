import csv
import io
import tempfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamehub.model.refusals import Refusal
from gamehub.model.spreadsheet import (
    csv_bytes,
    guarded,
    separator_for,
    unguarded,
    xlsx_bytes,
    xlsx_escaped,
    xlsx_unescaped,
)


def cells(data, separator=","):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=separator))


def test_text_is_quoted_and_numbers_stay_numbers():
    assert csv_bytes([("Iñaki", -3)]) == '\ufeff"Iñaki",-3\r\n'.encode()


@pytest.mark.parametrize("separator", ",;")
def test_separators_quotes_and_line_ends_stay_in_their_cell(separator):
    row = ['a, "b"; c', "d\ne"]
    assert cells(csv_bytes([row], separator), separator) == [row]


@pytest.mark.parametrize(
    "text", ["=1+1", "+A1", "-A1", "@SUM(A1)", " =A1", "\t=A1", "\r=A1", "＝A1"]
)
def test_no_cell_is_a_formula(text):
    assert cells(csv_bytes([[text]])) == [["'" + text]]


@given(st.text("'=-+@ \ta"))
def test_the_guard_comes_off_exactly(text):
    assert unguarded(guarded(text)) == text


@pytest.mark.parametrize(
    ("decimal_mark", "list_separator", "expected"),
    [
        (",", "", ";"),
        (".", "", ","),
        (".", ";", ";"),
        (",", "|", "|"),
        (",", ",", ";"),
        (".", ";;", ","),
    ],
)
def test_the_systems_list_separator_comes_before_the_decimal_mark(
    decimal_mark, list_separator, expected
):
    assert separator_for(decimal_mark, list_separator) == expected


def sheet_of(rows):
    return openpyxl.load_workbook(io.BytesIO(xlsx_bytes(rows))).active


@pytest.mark.parametrize("text", ["007", "1/4", "=1+1", "#N/A", "TRUE", "'a", " a\n<b>&\t"])
def test_text_in_a_workbook_is_a_text_cell(text):
    cell = sheet_of([["Pista"], [text]])["A2"]
    assert (cell.value, cell.data_type, cell.number_format) == (text, "s", "@")


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("_x0041_", "_x005F_x0041_"),
        ("a\x00\r\uffff\ud800", "a_x0000__x000D__xFFFF__xD800_"),
        ("_x0041\x01", "_x005F_x0041_x0001_"),
    ],
)
def test_what_xml_cannot_hold_is_escaped_as_excel_does(text, written):
    assert sheet_of([[text]])["A1"].value == written


@given(
    st.lists(
        st.sampled_from(["_", "x", "_x", "X", "005F", "005f", "0001", "0041", "\x01", "\ufffe"])
    )
)
def test_the_escapes_come_off_exactly(pieces):
    assert xlsx_unescaped(xlsx_escaped("".join(pieces))) == "".join(pieces)


def test_a_workbook_has_numbers_a_fixed_bold_header_and_columns_that_fit():
    sheet = sheet_of([("Palabra", "Pista", "N"), ("a" * 20, "b" * 300, -3), ("sol", "", 0)])
    assert [(c.value, c.data_type) for c in sheet["C"]] == [("N", "s"), (-3, "n"), (0, "n")]
    assert [cell.font.b for cell in sheet["A"]] == [True, False, False]
    assert (sheet.freeze_panes, sheet["B3"].value) == ("A2", None)
    columns = [sheet.column_dimensions[letter] for letter in "ABC"]
    assert [(c.width, c.number_format) for c in columns] == [(23, "@"), (60, "@"), (10, "General")]


def test_a_workbook_stopped_midway_leaves_nothing_behind(tmp_path, monkeypatch):
    def stop_halfway(done):
        if done >= 0.5:
            assert list(tmp_path.iterdir())
            raise Refusal("common.cancelled")

    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with pytest.raises(Refusal, match="cancelled"):
        xlsx_bytes([["sol"]] * 400, stop_halfway)
    assert not list(tmp_path.iterdir())


def test_a_workbook_with_nowhere_to_be_built_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "gone"))
    with pytest.raises(Refusal, match="file_unwritable"):
        xlsx_bytes([["sol"]])
