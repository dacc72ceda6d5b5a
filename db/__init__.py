"""The ledger: what was submitted, who is working on it, and what was read. All SQL lives here."""
