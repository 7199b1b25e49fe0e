from paraset.cli.main import main

main()
