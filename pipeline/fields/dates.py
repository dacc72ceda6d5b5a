"""Dates as documents print them."""

from datetime import date

from scanmill.pipeline.fields.verdicts import Finding

LONGEST_VALIDITY = 30  # years


def latest_year(two_digits: str, limit: int) -> int:
    return limit - (limit - int(two_digits)) % 100


def past_year(two_digits: str) -> int:
    return latest_year(two_digits, date.today().year)


def expiry_year(two_digits: str) -> int:
    return latest_year(two_digits, date.today().year + LONGEST_VALIDITY)


def iso(year: int | str, *month_and_day: int | str) -> str:
    return "-".join([f"{int(year):04}", *(f"{int(part):02}" for part in month_and_day)])


def if_real(finding: Finding) -> Finding:
    """For a value in ISO 8601, perhaps without its day or month."""
    try:
        date.fromisoformat(f"{finding.value or 2000}-01-01"[:10])
    except ValueError:
        return finding.doubted("no such date")
    return finding
