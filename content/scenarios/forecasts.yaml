# A forecast to be validated on a series in time order.
- A bakery is validating a forecast of its daily sales.
- A water company is validating a forecast of weekly demand.
- A wind farm is validating a forecast of its hourly output.
- A ferry company is validating a forecast of its monthly passengers.
