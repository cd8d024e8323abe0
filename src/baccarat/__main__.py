from baccarat.cli import main

main()
