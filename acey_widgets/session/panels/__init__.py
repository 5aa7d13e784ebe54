"""The features beside the board. Each is drawn by the file of its name in js/src/panels/."""
