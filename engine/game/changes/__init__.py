"""The ways in which the state changes. Each sets off the text that waits for it."""
