import sys

from wordhive.cli.main import main

sys.exit(main())
