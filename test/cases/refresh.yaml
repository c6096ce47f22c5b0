since: 2024-05-01
refresh: { schedule: monthly, vendors: carrel/vendors, mailto: library@example.edu }
