"""The one card face, for screen and paper."""
