import csv
import io

import pytest

from locales.spreadsheet import csv_file
from locales.words import words_for


def cells(content, separator):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator))


@pytest.mark.parametrize(
    ("language", "separator", "number"), [("en", ",", "9.1"), ("uk", ";", "9,1"), ("ru", ";", "9,1")]
)
def test_a_file_has_the_languages_separators_and_names_as_they_are(language, separator, number):
    names = ['Їжак "Ёж"', "a,b;c", "😀 Ann-Marie", "=1+1"]

    content = csv_file([[1, 9.1, None, *names]], words_for(language))

    assert content.startswith(b"\xef\xbb\xbf")
    assert cells(content, separator) == [["1", number, "", *names[:3], "'=1+1"]]


@pytest.mark.parametrize("language", ["en", "uk"])
@pytest.mark.parametrize("separator", [",", ";"])
@pytest.mark.parametrize(
    "name",
    ["=A1", "+1", "-1", "@SUM(A1)", "＝1", " =1", '"=1', "a;=1", "a,=1", 'a";"=1', "a, -1", "1/2", "007"],
)
def test_a_name_is_no_formula_or_number_whichever_separator_the_reader_expects(name, language, separator):
    [row] = cells(csv_file([["x", name]], words_for(language)), separator)

    assert [cell for cell in row if cell.lstrip(' "').startswith(tuple("=+-@＝01"))] == []


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_name_is_no_date_or_truth_value_and_one_that_only_begins_so_is_left_alone(language):
    values = ["True", "FALSE", "Истина", "хибність", "May 5", "jan2", "March-2020", "Май 5", "янв. 3"]
    names = ["May", "Jan (2)", "Mark 2", "Марина 2", "True Love"]

    [row] = cells(csv_file([[*values, *names]], words_for(language)), "," if language == "en" else ";")

    assert row == [*(f"'{each}" for each in values), *names]
