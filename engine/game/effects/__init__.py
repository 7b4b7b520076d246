"""Each kind of effect: how it resolves, beside whether it would do anything."""
