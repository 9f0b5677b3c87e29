"""The database's layout, and the upgrades from each earlier format."""
