from cards.catalog.faces.art.painting import ART_CACHE
from cards.catalog.faces.sweeping import delete_unused_images
from cards.proxies.jobs import forget_old_jobs
from cards.proxies.sheets.press import STAMP_CACHE
from fi_site.live.ticks import every


@every(seconds=3600)
def tidy_up() -> None:
    forget_old_jobs()
    delete_unused_images()
    STAMP_CACHE.prune()
    ART_CACHE.prune()
