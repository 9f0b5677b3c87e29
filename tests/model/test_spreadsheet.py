import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamehub.model.spreadsheet import csv_bytes, guarded, separator_for, unguarded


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
