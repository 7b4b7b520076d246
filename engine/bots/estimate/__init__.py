"""The quick estimate: what attacks and the commonest texts gain, told from the board without a copy."""
