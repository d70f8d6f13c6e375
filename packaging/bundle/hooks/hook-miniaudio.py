"""Its compiled part imports cffi's, which PyInstaller cannot see."""

hiddenimports = ["_cffi_backend"]
