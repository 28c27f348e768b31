"""Who is at the device. Each pupil has a folder, and what was there before stays its owner's."""

from ..course.progress import store
from ..storage.folder import Folder, device
from ..storage.games import saved_files
from ..storage.home import Pupils, pupils, using
from ..storage.night import kept_night
from ..storage.settings import identity


def has_unclaimed_work() -> bool:
    """Whether somebody has learnt or played here without giving a name."""
    if pupils().load().owner:
        return False
    with using(device):
        progress = store().load()
        learnt = progress.rules or progress.stars or kept_night().load()
        return bool(learnt or saved_files() or device().names("sandbox"))


def sit_down(name: str, *, is_owner: bool = False, came_from: str = "") -> Folder:
    """A pupil's folder or, with no name, the owner's. New screens show it from now on.

    The first name on an unused device is its owner's.
    """
    known = pupils().load()
    name = known.named(name) or name
    owner = name if is_owner or not (known.names or has_unclaimed_work()) else ""
    pupils().note(lambda _: Pupils({name: came_from} if name else {}, name, owner))
    return device(pupils().load().inside(name))


def device_of(name: str) -> str:
    """What tells a pupil from a namesake. It comes along when a hand-in is opened elsewhere."""
    return pupils().load().names.get(name) or identity(device())
