"""What a release needs: the screenshots, and checks of fresh installs."""
