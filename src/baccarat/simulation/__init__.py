"""Run many shoes fast: flat bets, counts and betting systems."""
