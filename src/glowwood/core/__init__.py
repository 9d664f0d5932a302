"""What every game shares: the protocol, refusals, seeded randomness and replays."""
