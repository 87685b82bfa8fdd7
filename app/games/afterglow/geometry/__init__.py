"""Measuring, moving and seeing on a table without a grid. Knows bases and terrain, and nothing of turns or dice."""
