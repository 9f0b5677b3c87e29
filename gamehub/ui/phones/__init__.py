"""The laptop's side of playing with phones: the lobby, the code and the table's consent."""
