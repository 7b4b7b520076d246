"""How the apps take part in what happens to a user. Each is sent inside a transaction."""

from django.dispatch import Signal

merging = Signal()
"""`guest` is about to become `user`: every foreign key is repointed next. Resolve what must stay unique."""

leaving = Signal()
"""`user` is about to be deleted. Anonymise what other people share; `on_delete` does the rest."""

exporting = Signal()
"""`user` downloads their data. Return `{file name in the archive: JSON value or bytes}`."""
