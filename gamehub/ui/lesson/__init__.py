"""What a teacher sees after a lesson."""
