"""Building an arsenal from what is known of its cards, and advice on one. No game is played here."""
