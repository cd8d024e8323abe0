"""Pose and mark drills for trainee dealers."""
