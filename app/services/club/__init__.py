"""What the club's pages show: open tables, plans, results and ladders. Its lists read rows, and open no save."""
