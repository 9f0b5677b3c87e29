"""Lists of people, as they are typed, pasted or exported by a school."""
