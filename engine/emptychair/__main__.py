from emptychair.cli import main

raise SystemExit(main())
