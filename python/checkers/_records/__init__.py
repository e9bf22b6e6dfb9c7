"""The workings of checkers.pdn and checkers.psq."""
