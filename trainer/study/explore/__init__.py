"""What the Explore page reports, as plain records: tables, next cards and the map of flops."""
