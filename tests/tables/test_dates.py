import pytest

from wordhive.errors import InputError
from wordhive.tables.dates import parse_dates


@pytest.mark.parametrize(
    ("written", "first"),
    [
        (["10.11.2025", "10.13.2025"], "2025-10-11"),
        (["10.11.2025", "10.12.2025"], "2025-10-11"),
        (["10.11.2025", "13.11.2025"], "2025-11-10"),
        (["10. 11. 2025", "3. 4. 2025"], "2025-11-10"),
        (["10.11.25"], "2025-11-10"),
    ],
)
def test_dotted_dates_are_judged_by_the_others_and_else_have_the_day_first(written, first):
    assert str(parse_dates(written)[written[0]]) == first


def test_dotted_dates_that_go_both_ways_are_refused():
    with pytest.raises(InputError, match="day or the month"):
        parse_dates(["10.11.2025", "10.13.2025", "14.10.2025"])
