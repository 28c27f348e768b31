"""The pupils' page and the teacher's."""
