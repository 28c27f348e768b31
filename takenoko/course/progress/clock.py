"""Times that order what a learner does, and days that say when something comes back."""

from datetime import UTC, date, datetime, timedelta
from typing import Annotated

from msgspec import Meta

Time = Annotated[datetime, Meta(tz=True)]
NEVER = datetime(2000, 1, 1, tzinfo=UTC)


def now() -> datetime:
    return datetime.now(UTC)


def now_after(*times: datetime) -> datetime:
    """The present, or just after these times: what is new must win over a clock that runs fast."""
    return max(now(), max(times, default=NEVER) + timedelta(microseconds=1))


def today() -> date:
    """The learner's own date. Unlike a time, it is never pushed ahead."""
    return now().astimezone().date()
