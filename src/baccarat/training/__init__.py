"""Pose and mark drills for trainee dealers, and set out the lesson for newcomers."""
