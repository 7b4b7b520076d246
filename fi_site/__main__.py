from fi_site.cli import main

main()
