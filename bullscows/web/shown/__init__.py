"""What pages show, worked out from values. The views in `pages/` run the queries."""
