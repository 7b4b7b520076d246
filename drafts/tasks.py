from drafts import picking
from fi_site.live.ticks import every


@every(seconds=1)
def enforce_deadlines() -> None:
    for draft in picking.overdue_drafts():
        picking.time_out(draft)
