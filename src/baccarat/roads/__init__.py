"""Lay out and draw the roads. They show the past; they cannot predict a coup."""
